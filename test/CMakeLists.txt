# Programs that only tests run.
add_executable(number-calculator support/Inputs/number_calculator.c)
target_link_libraries(number-calculator PRIVATE spvcore)

if(SPV_FUZZ)
  add_subdirectory(fuzz)
endif()
