# Programs that only tests run. Users put bin on their PATH, so these lie apart.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

add_executable(number-calculator support/Inputs/number_calculator.c)
target_link_libraries(number-calculator PRIVATE spvcore)

add_executable(check-formulas prove/Inputs/formulas.c)
target_link_libraries(check-formulas PRIVATE spvcore)

add_executable(crashing-opt ${PROJECT_SOURCE_DIR}/tools/spv-opt.c ${PROJECT_SOURCE_DIR}/tools/common/main.c
               driver/Inputs/crashing_job.c)
target_compile_definitions(crashing-opt PRIVATE start_job=start_crashing_job TOOL_MAIN=opt_main
                           TOOL_NAME="spv-opt")
target_link_libraries(crashing-opt PRIVATE spvtool)

find_package(Threads REQUIRED)
add_executable(library-cases api/Inputs/cases.c)
target_link_libraries(library-cases PRIVATE spvopt Threads::Threads)
# It stands between the library and malloc, so it takes the object even where the library is shared.
add_executable(library-starved api/Inputs/starved.c)
add_dependencies(library-starved spvopt)
target_include_directories(library-starved PRIVATE ${PROJECT_SOURCE_DIR}/lib/api/include)
target_link_libraries(library-starved PRIVATE ${PROJECT_BINARY_DIR}/lib/api/spvopt.o Threads::Threads m
                      -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free
                      -Wl,--wrap=mmap,--wrap=mprotect,--wrap=munmap)
add_executable(library-example ${PROJECT_SOURCE_DIR}/docs/examples/library/example.c)
target_link_libraries(library-example PRIVATE spvopt)
add_executable(users-tool api/Inputs/tool.c)
target_link_libraries(users-tool PRIVATE spvopt::main)
add_executable(released-program released/Inputs/0.1.0/program.c)
target_link_libraries(released-program PRIVATE spvopt)

if(SPV_FUZZ)
  add_subdirectory(fuzz)
endif()
