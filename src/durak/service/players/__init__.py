"""A person across his tables: keys, links, ratings, finding an opponent and erasing."""
