from durak.server.cluster.streams import Streams


def test_a_stream_that_is_opened_after_the_end_waits_for_nothing():
    streams = Streams("me", answer=None)
    with streams.to("other", "early") as early:
        assert early.inbox.empty()
        streams.end()
        with streams.to("other", "late") as late:
            assert early.inbox.get_nowait() is late.inbox.get_nowait() is None
