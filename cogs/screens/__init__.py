"""Every message, made from a `Sight` or from stats. Nothing here sends anything."""
