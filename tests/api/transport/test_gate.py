"""The gate, on eventlet's real hub and on a clock that moves only when a request works."""

SET_UP = """
    import api.transport.monkey_patch
    import socket
    import eventlet
    from api.transport import gate as module
    from infra.errors import StoreBusyError
    from infra.runtime.turns import make_way

    time, words, crowded, threads = [0], [], [], []
    module.monotonic = lambda: time[0]
    gate = module.Gate(lambda: bool(words), lambda: bool(crowded))

    def request(name, slices=1, milliseconds=3, visitor=None, step=lambda: None):
        def run():
            try:
                with gate.admit(visitor or name, ""):
                    for _ in range(slices):
                        make_way()
                        step()
                        time[0] += milliseconds / 1000
                        print(name)
            except StoreBusyError:
                print("busy")

        threads.append(eventlet.spawn(run))

    def finish():
        for thread in threads:
            thread.wait()
"""


def test_a_socket_is_read_between_two_slices_and_the_gate_then_rests_for_its_word(printed):
    script = """
        ours, theirs = socket.socketpair()

        def answer_a_word():
            words.append(ours.recv(1))
            eventlet.sleep(0.01)
            print("word")
            words.clear()

        eventlet.spawn(answer_a_word)
        for name in "abc":
            request(name, step=lambda: theirs.send(b"w"))
        finish()
    """
    assert printed(SET_UP, script) == ["a", "word", "b", "c"]


def test_words_that_never_stop_leave_requests_half_of_the_time(printed):
    script = """
        words.append("always")
        request("a", slices=3)
        for _ in range(3):
            eventlet.sleep(0.02)
            print("words")
            time[0] += 0.0031
    """
    assert printed(SET_UP, script) == ["a", "words"] * 3


def test_short_requests_finish_one_by_one_and_a_long_one_lets_them_by(printed):
    script = """
        request("long", slices=6)
        request("a", slices=2)
        request("b", slices=2)
        finish()
    """
    assert printed(SET_UP, script) == ["long"] * 4 + ["a", "a", "b", "b"] + ["long"] * 2


def test_requests_that_wait_for_a_client_or_a_worker_keep_nobody_out(printed):
    script = """
        for number in range(100):
            request(f"stuck-{number}", step=eventlet.Event().wait)
        request("a")
        threads[-1].wait()
    """
    assert printed(SET_UP, script) == ["a"]


def test_a_crowded_database_holds_newcomers_back(printed):
    script = """
        crowded.append(True)
        request("a")
        eventlet.sleep(0.01)
        print("freed")
        crowded.clear()
        finish()
    """
    assert printed(SET_UP, script) == ["freed", "a"]


def test_a_long_wait_to_begin_ends_in_busy_and_what_has_begun_finishes(printed):
    script = """
        request("slow", slices=2, milliseconds=11_000)
        request("late")
        finish()
    """
    assert printed(SET_UP, script) == ["slow", "busy", "slow"]


def test_signing_in_and_every_message_but_words_and_reads_from_memory_need_the_gate(printed):
    script = """
        from contextlib import suppress
        from unittest.mock import Mock
        from pydantic import ValidationError
        from api.sockets.messages import REQUESTS
        from api.sockets.router import handlers, identify

        full = Mock(side_effect=StoreBusyError("full"))
        by_name = handlers(full, *(Mock() for _ in range(5)))
        for name in REQUESTS:
            with suppress(StoreBusyError):
                with suppress(ValidationError):
                    by_name[name](Mock(), "not a payload", Mock())
                print(name)
        with suppress(StoreBusyError):
            print(identify(full, Mock(), "", {"token": "any"}))
    """
    assert printed(SET_UP, script) == ["word.submit", "clock.read", "site.read"]
