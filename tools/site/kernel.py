"""Turns the LLVM code that Numba makes of the kernel into shared libraries for Pyodide.

`engine.py` runs this as a program, with the settings that Numba needs for it.
"""

import pkgutil
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
from numba.core.dispatcher import Dispatcher

from durak.bots import warm_up
from durak.engine import kernel, speed
from durak.engine.webassembly import FUSED_KERNEL, KERNEL

TRIPLE = "wasm32-unknown-emscripten"
# All in Safari 16.4, Firefox 89 and Chrome 91. Relaxed SIMD is not.
COMMON = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext,+mutable-globals"
FEATURES = {KERNEL: COMMON, FUSED_KERNEL: f"{COMMON},+relaxed-simd"}


def entries() -> dict[str, tuple[str, str]]:
    """For each function that Python calls, its LLVM code and its name in that code."""
    # Numba compiles an entry at its first call, for the types that it is called with.
    warm_up()
    speed.random_duels_a_second(seconds=0)
    found = {}
    for module in pkgutil.iter_modules(kernel.__path__, f"{kernel.__name__}."):
        for name, value in vars(import_module(module.name)).items():
            if isinstance(value, Dispatcher):
                if len(value.overloads) != 1:
                    raise RuntimeError(f"{name} must be called here, and with one set of types")
                compiled: Any = next(iter(value.overloads.values()))
                found[name] = compiled.library.get_llvm_str(), compiled.fndesc.llvm_func_name
    return found


def compile_object(found: dict[str, tuple[str, str]], features: str) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(TRIPLE)
    machine = target.create_target_machine(
        features=features, opt=3, reloc="pic", codemodel="default"
    )
    module, *others = (_retargeted(code, machine) for code, _ in found.values())
    for other in others:
        module.link_in(other)
    # With all else internal, the optimiser drops the wrappers that call CPython.
    exported = {symbol: name for name, (_, symbol) in found.items()}
    for value in (*module.functions, *module.global_variables):
        if value.name in exported:
            value.name = exported[value.name]
        elif not value.is_declaration:
            value.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.slp_vectorization = True
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))


def _retargeted(code: str, machine: Any) -> Any:
    code = re.sub(r'target datalayout = ".*"', f'target datalayout = "{machine.target_data}"', code)
    return llvm.parse_assembly(re.sub(r'target triple = ".*"', f'target triple = "{TRIPLE}"', code))


def link(code: bytes, output: Path) -> None:
    """What is left undefined, such as `exp`, comes from Pyodide."""
    unlinked = output.with_suffix(".o")
    unlinked.write_bytes(code)
    linker = [sys.executable, "-m", "ziglang", "wasm-ld", "-shared", "--experimental-pic"]
    options = ["--unresolved-symbols=import-dynamic", "--strip-all"]
    subprocess.run([*linker, *options, "-o", output, unlinked], check=True)


if __name__ == "__main__":
    functions = entries()
    for file, allowed in FEATURES.items():
        link(compile_object(functions, allowed), Path(sys.argv[1]) / file)
