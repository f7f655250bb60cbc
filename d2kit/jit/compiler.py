"""Numba, set up to compile the kit's kernels in half its usual time.

Numba gives every function an entry from Python, optimises it and makes machine code of it, and
then does so again within each caller. Here a kernel that another calls is only lowered to LLVM's
IR, and the kernel that Python calls is optimised once, whole.
"""

import operator
from collections.abc import Callable
from copy import copy
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any

from numba.core import cgutils, compiler, event, types, typing
from numba.core.codegen import JITCodeLibrary
from numba.core.registry import CPUDispatcher
from numba.cpython.builtins import do_minmax
from numba.extending import intrinsic

from d2kit.jit.caching import KernelCache

NEEDLESS_PASSES = {"with_lifting", "inline_closure_likes", "inline_overloads", "nopython_rewrites"}
"""They are for `with`, closures and array expressions, which no kernel of the kit has."""

Types = tuple[Any, ...]


class KitKernel(CPUDispatcher):
    """It counts no references, and so can neither make nor return an array."""

    takes_turns = False
    """Whether to wait for a process that is compiling the same kernel, and load its work."""

    def __init__(self, function: Callable[..., Any], options: dict[str, Any]) -> None:
        options = options | {"nopython": True, "_nrt": False}
        super().__init__(function, targetoptions=options, pipeline_class=_Compiler)
        self._callees: dict[Types, Any] = {}

    def enable_caching(self) -> None:
        self._cache = KernelCache(self.py_func)

    def cache_file(self, args: Types) -> Path | None:
        """None if there is nowhere to write."""
        is_cached = isinstance(self._cache, KernelCache)
        context: Any = self.targetctx
        return self._cache.file_for(args, context.codegen()) if is_cached else None

    @property
    def cache_files(self) -> list[Path]:
        """One for each signature that is in use."""
        return list(filter(None, map(self.cache_file, self.signatures)))

    def load(self, file: Path) -> None:
        """Load one of the `cache_files` of another process, ahead of the first call."""
        if file not in self.cache_files and (args := self._cache.signature_in(file)) is not None:
            self.compile(args)

    def compile(self, args: Any) -> Any:
        if not (self.takes_turns and (file := self.cache_file(args))):
            return super().compile(args)
        from filelock import FileLock

        with FileLock(file.with_suffix(".lock")):
            return super().compile(args)

    def get_call_template(self, args: Any, kws: Any) -> Any:
        """Numba asks for this to type a call from another kernel."""
        parameters, args = self.fold_argument_types(args, kws)
        args = tuple(map(types.unliteral, args))  # Or each constant would have its own copy.
        if args not in self._callees:
            with event.trigger_event("numba:compile", {"dispatcher": self, "args": args}):
                self._callees[args] = self._lower(args)
        name, signatures = self.py_func.__name__, [self._callees[args].signature]
        return typing.make_concrete_template(name, name, signatures), parameters, args, {}

    def get_overload(self, args: Any) -> Any:
        """And for this, to lower the call."""
        return self._callees[tuple(args)].fndesc

    def _lower(self, args: Types) -> Any:
        flags: Any = compiler.Flags()
        self.targetdescr.options.parse_as_flags(flags, self.targetoptions)
        flags.no_compile = flags.no_cpython_wrapper = True
        pipeline = _Compiler(self.typingctx, self.targetctx, None, args, None, flags, {})
        callee = pipeline.compile_extra(self.py_func)
        self.targetctx.insert_user_function(callee.fndesc, callee.fndesc, [callee.library])
        return callee


class _Compiler(compiler.Compiler):
    def compile_extra(self, function: Any) -> Any:
        names = BUILTINS | function.__globals__
        twin = FunctionType(function.__code__, names, argdefs=function.__defaults__)
        twin.__qualname__ = function.__qualname__
        return super().compile_extra(twin)

    def define_pipelines(self) -> Any:
        state = self.state
        library = _CalleeLibrary if state.flags.no_compile else _EntryLibrary
        state.library = library(state.targetctx.codegen(), state.func_id.func_qualname)
        state.library.enable_object_caching()
        state.typingctx = state.targetctx.typing_context = _remembering(state.typingctx)
        state.targetctx.get_abi_sizeof = _size_asker(state.targetctx.target_data)
        [pipeline] = super().define_pipelines()
        pipeline.passes = [one for one in pipeline.passes if one[0].name() not in NEEDLESS_PASSES]
        return [pipeline]


class _EntryLibrary(JITCodeLibrary):
    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        for function in self._final_module.functions:
            if function.linkage.name == "linkonce_odr":  # A callee, which nothing else will call.
                function.linkage = "internal"
        passes, builder = self._codegen._module_pass_manager()
        passes.run(self._final_module, builder)


class _CalleeLibrary(_EntryLibrary):
    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


@cache
def _remembering(context: Any) -> Any:
    """Return a typing context that tries the dozens of meanings of `a + b` only once a type."""
    resolve = context.resolve_function_type
    recall = cache(lambda function, args: resolve(function, args, {}))
    twin = copy(context)
    twin.resolve_function_type = lambda function, args, kws: (
        resolve(function, args, kws) if kws else recall(function, tuple(args))
    )
    return twin


@cache
def _size_asker(target_data: Any) -> Callable[[Any], int]:
    """LLVM parses a module to give a type's size, and each use of an array asks for it."""
    return cache(lambda llvm_type: llvm_type.get_abi_size(target_data))


def _extreme(comparison: Callable[[Any, Any], Any]) -> Any:
    @intrinsic
    def pick(context: Any, *values: Any) -> Any:
        packed = types.StarArgTuple.from_types(tuple(map(types.unliteral, values)))
        is_one_tuple = len(values) == 1
        kinds = list(packed[0] if is_one_tuple else packed)

        def generate(target: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            numbers = builder.extract_value(arguments[0], 0) if is_one_tuple else arguments[0]
            numbers = cgutils.unpack_tuple(builder, numbers)
            return do_minmax(target, builder, kinds, numbers, comparison)

        return context.unify_types(*kinds)(packed), generate

    return pick


@intrinsic
def _to_int(context: Any, value: Any) -> Any:
    def generate(target: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return target.cast(builder, arguments[0], value, signature.return_type)

    return (value if isinstance(value, types.Integer) else types.intp)(value), generate


BUILTINS = {"min": _extreme(operator.lt), "max": _extreme(operator.gt), "int": _to_int}
"""For Numba's own, it compiles a whole function for each mix of types."""
