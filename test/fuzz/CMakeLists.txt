set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

function(add_fuzzer name)
  add_executable(fuzz-${name} fuzz_${name}.c harness.c ${ARGN})
  target_link_libraries(fuzz-${name} PRIVATE spvcore)
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
endfunction()

add_fuzzer(parser mutate_text.c)
add_fuzzer(passes mutate_text.c)
add_fuzzer(deserializer)
add_fuzzer(npy)
