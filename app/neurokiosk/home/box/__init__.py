"""The service that runs on the home box. It needs Linux."""
