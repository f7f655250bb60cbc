"""All of zeroconf's source. Its compiled modules only speed it up, and are left out."""

from PyInstaller.utils.hooks import collect_data_files

datas = collect_data_files("zeroconf", include_py_files=True, includes=["**/*.py"])
