"""A function for each request. They translate, and leave the deciding to `host.domain`."""
