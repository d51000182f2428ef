"""What MkDocs needs to build the manual: its look, and the parts that come from the source."""
