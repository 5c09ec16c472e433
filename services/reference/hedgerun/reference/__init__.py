"""The API's two specs and their page, made from the routes and models that the services use."""
