"""The responses that only the service gives. The rest are in `documents/schemas/`."""
