"""The routes and the socket. They only translate between the network and the service."""
