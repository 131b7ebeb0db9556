"""Every message, made from a `TableView` or from stats. Nothing here sends anything."""
