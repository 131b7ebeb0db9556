"""One file a change of schema, each naming the one before as `down_revision`."""
