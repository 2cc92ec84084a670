"""Tables as people save them: cells, sheets and sizes."""
