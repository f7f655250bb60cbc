from d2kit.jit import kernel


def test_a_kernel_with_nowhere_to_be_cached_still_runs(monkeypatch):
    def double(number):
        return 2 * number

    monkeypatch.setattr("numba.core.caching._CacheLocator.ensure_cache_path", refuse)
    assert kernel(double)(21) == 42


def refuse(locator):
    raise PermissionError
