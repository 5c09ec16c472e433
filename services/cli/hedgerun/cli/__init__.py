"""The `hedgerun` command: the one place that joins the services."""
