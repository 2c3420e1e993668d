cmake_minimum_required(VERSION 3.16)
project(spv-opt VERSION 0.1.0 LANGUAGES C)

# As a part of another project, only the library is built, and nothing is installed.
string(COMPARE EQUAL "${PROJECT_SOURCE_DIR}" "${CMAKE_SOURCE_DIR}" is_top_level)

if(is_top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(SPV_TOOLS "Build the programs, which need SPIRV-Tools" ${is_top_level})
option(SPV_STATIC "Link spv-opt and spv-translate statically where the system allows it" ON)
option(SPV_WERROR "Treat warnings as errors" OFF)
option(SPV_FUZZ "Build the libFuzzer harnesses; needs Clang" OFF)
option(SPV_COVERAGE "Count the lines that run, for utils/coverage" OFF)
set(SPV_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
# Unwind tables would add a tenth to the programs. For backtraces, build RelWithDebInfo.
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG -fno-asynchronous-unwind-tables")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(is_top_level)
  # Make would start one more program for each file, only to name it.
  set_property(GLOBAL PROPERTY RULE_MESSAGES OFF)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Table rows leave trailing fields zero, and hooks share signatures whose arguments not all need.
add_compile_options(-Wall -Wextra -Wshadow -Wvla -Wstrict-prototypes -Wmissing-prototypes
                    -Wno-missing-field-initializers -Wno-unused-parameter
                    -pipe -ffp-contract=off -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
if(SPV_WERROR)
  add_compile_options(-Werror)
endif()
if(SPV_SANITIZE)
  add_compile_options(-fsanitize=${SPV_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${SPV_SANITIZE})
  # An empty span is a null pointer, and older Clang reports adding zero to one.
  add_compile_options($<$<C_COMPILER_ID:Clang>:-fno-sanitize=pointer-overflow>)
endif()
if(SPV_COVERAGE)
  add_compile_options(--coverage)
  add_link_options(--coverage)
endif()
if(SPV_FUZZ)
  # Tracing comparisons costs more time than it saves: the seeds hold the keywords.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()

add_subdirectory(lib)
if(SPV_TOOLS)
  add_subdirectory(tools)
endif()
if(SPV_TOOLS AND is_top_level)
  add_subdirectory(test)
endif()
if(is_top_level)
  add_subdirectory(tools/package)
endif()
