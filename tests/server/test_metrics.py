"""The metrics are the operator's alone."""

from prometheus_client.parser import text_string_to_metric_families

from tests.support.clients import duel, to_move
from tests.support.serving import Server


def test_there_are_none_without_a_token(server):
    response = server.http.get("/metrics", headers={"Authorization": "Bearer"})
    assert response.status_code == 404
    assert "DURAK_METRICS_TOKEN" in response.text


def test_loopback_is_not_enough_and_the_token_is(tmp_path):
    with Server(tmp_path, env={"DURAK_METRICS_TOKEN": "sesame"}) as server:
        mover, _ = to_move(*duel(server))
        mover.move()
        mover.sync()
        for headers in ({}, {"Authorization": "Bearer sésame".encode()}):
            assert server.http.get("/metrics", headers=headers).status_code == 403
        text = server.http.get("/metrics", headers={"Authorization": "Bearer sesame"}).text
    samples = [one for family in text_string_to_metric_families(text) for one in family.samples]
    values = {(one.name, *one.labels.values()): one.value for one in samples}
    expected = {"tables": 1, "sockets": 2, "move_seconds_count": 1, "store_works": 1}
    assert {name: values[f"durak_{name}",] for name in expected} == expected
    assert values["durak_responses_total", "403"] == 2
