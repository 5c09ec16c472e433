"""`hedgerun backup` and `hedgerun restore`: both stores of `hedgerun serve`, in one file."""
