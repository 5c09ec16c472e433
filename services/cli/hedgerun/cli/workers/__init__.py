"""`hedgerun serve --workers N`: several processes that take requests on one port."""
