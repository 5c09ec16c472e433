"""The archive service, which records each result in SQL, and removes what is too old."""
