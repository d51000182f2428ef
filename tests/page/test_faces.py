from importlib.resources import files
from typing import get_args

from durak.service.protocol.messages import Face
from tests.support.node import exported


def test_each_face_of_the_protocol_is_offered_drawn_and_named():
    faces, words = list(get_args(Face)), exported("messages/faces.js")["ru"]
    assert exported("core/settings.js", "FACES") == faces
    art = {path.name for path in (files("durak") / "web" / "art").iterdir()}
    assert {name for name in art if "person" in name} == {f"person-{one}.svg" for one in faces}
    assert [one for one in faces if f"face.{one}" not in words] == []
