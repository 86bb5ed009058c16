"""`holdem-referee serve`: gunicorn's settings and hooks. Nothing outside this package knows of sockets or gevent."""
