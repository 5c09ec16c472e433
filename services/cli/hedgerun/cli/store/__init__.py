"""The Redis or Valkey server that `hedgerun serve` finds or fetches, and runs for itself."""
