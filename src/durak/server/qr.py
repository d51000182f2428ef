"""A link as a QR code. It is apart from the routes, so that a worker needs none of them for it."""

import io


def draw_qr(url: str) -> str:
    import segno  # Slow to import, and most games are never shared.

    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="svg", scale=8, light="#fff", omitsize=True)
    return picture.getvalue().decode()
