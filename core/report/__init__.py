"""Views of a result: documents, HTML, figures, JSON and table columns. They only format."""
