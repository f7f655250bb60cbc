from d2kit import Game
from d2kit.tools.bench_coop import run
from tests.coop import play_with_bots


def test_coop_targets(benchmark):
    report = benchmark.pedantic(run, rounds=1)
    benchmark.extra_info.update(vars(report))
    assert report.bytes_a_second <= 3000 and report.join_ms < 1000
    assert report.worst_digest_ms < 4 and report.tick_ms < 4 and not report.resyncs


def test_four_bots_finish_the_demo_through_delays_and_kills(benchmark):
    callings = ["wanderer", "hunter", "ashcaller", "wanderer"]
    arguments = Game.load(), callings, 1, 600_000, 3000
    figures = benchmark.pedantic(play_with_bots, arguments, rounds=1)
    benchmark.extra_info.update(figures)
    print(figures)
    assert (figures["outcome"], figures["resyncs"]) == ("won", 0) and figures["rejoins"] > 3
