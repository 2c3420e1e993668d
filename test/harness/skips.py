"""Says what a skipped test lacks."""

import re

PROVIDERS = {
    "clang": "Clang 16 or later",
    "lli|llvm-as": "the package llvm-N, 16 or later",
    "mlir-.*": "the package mlir-22-tools",
    "vulkan": "the package mesa-vulkan-drivers",
    "cjson": "the package libcjson-dev",
    "glslang": "the package glslang-tools",
    "glslang-.*|spirv-headers": "a current glslang and SPIRV-Headers; .ci/run tests installs them",
    "spirv-val-.*": "a newer SPIRV-Tools; utils/run-tests gets one if there is micromamba",
    "playwright": "chromium and playwright-core; .ci/run tests installs them",
    "full-builds": "-Dfull_builds, as in .ci/run package",
    "installable": "a build without sanitizers or coverage",
}


def explain_skip(test) -> str:
    def provider(feature: str) -> str:
        return next((v for k, v in PROVIDERS.items() if re.fullmatch(k, feature)), feature)

    lacks = [f"needs {provider(feature)}" for feature in test.getMissingRequiredFeatures()]
    lacks += [f"cannot run with {feature}" for feature in test.getUnsupportedFeatures()]
    return f"SKIPPED: {'/'.join(test.path_in_suite)} {', and '.join(lacks)}"
