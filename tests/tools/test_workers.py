import os
import time

import psutil
import pytest

from d2kit.tools.workers import process_pool


def test_an_interruption_ends_the_workers_in_mid_task():
    with pytest.raises(KeyboardInterrupt), process_pool(1) as pool:
        worker = psutil.Process(pool.submit(os.getpid).result())
        long_task = pool.submit(time.sleep, 60)
        while not long_task.running():
            time.sleep(0.01)
        raise KeyboardInterrupt
    assert long_task.exception() is not None
    assert psutil.wait_procs([worker], 30)[0] == [worker]
