add_library(spvtool STATIC common/crash.c common/file_roles.c common/stack.c common/tool.c)
target_include_directories(spvtool PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(spvtool PUBLIC spvcore)

# A user's program can be these tools too, so each is a function.
add_library(spvmains STATIC spv-opt.c spv-bisect.c spv-reduce.c)
target_link_libraries(spvmains PRIVATE spvtool)
function(add_tool name)
  add_executable(spv-${name} common/main.c)
  target_compile_definitions(spv-${name} PRIVATE TOOL_MAIN=${name}_main TOOL_NAME="spv-${name}")
  target_link_libraries(spv-${name} PRIVATE spvmains ${ARGN})
endfunction()

add_tool(opt spvtool)

# SPIRV-Tools is C++ and slows start-up, so only the tools that need it link it.
find_path(SPIRV_TOOLS_INCLUDE spirv-tools/libspirv.h)
find_library(SPIRV_TOOLS_LIBRARY NAMES SPIRV-Tools SPIRV-Tools-shared)
if(NOT SPIRV_TOOLS_INCLUDE OR NOT SPIRV_TOOLS_LIBRARY)
  message(FATAL_ERROR "spv-translate needs the SPIRV-Tools library; install the package spirv-tools")
endif()
add_library(spvcheck STATIC common/spirv_tools.c)
target_include_directories(spvcheck SYSTEM PRIVATE ${SPIRV_TOOLS_INCLUDE})
# Loading the shared C++ library takes longer than translating a kernel.
execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=libstdc++.a
                OUTPUT_VARIABLE cxx_library OUTPUT_STRIP_TRAILING_WHITESPACE)
if(SPV_SANITIZE OR NOT IS_ABSOLUTE "${cxx_library}" OR NOT SPIRV_TOOLS_LIBRARY MATCHES "\\.a$")
  set(cxx_library stdc++)
endif()
target_link_libraries(spvcheck PUBLIC spvtool PRIVATE ${SPIRV_TOOLS_LIBRARY} ${cxx_library} m)

add_executable(spv-translate spv-translate.c)
target_link_libraries(spv-translate PRIVATE spvcheck)

# For a small input, the dynamic loader would take a third of the time.
if(SPV_STATIC AND NOT SPV_SANITIZE AND NOT SPV_FUZZ AND IS_ABSOLUTE "${cxx_library}")
  include(CheckCSourceCompiles)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static)
  set(CMAKE_REQUIRED_LIBRARIES m)
  check_c_source_compiles("int main(void) { return 0; }" SPV_CAN_LINK_STATICALLY)
  if(SPV_CAN_LINK_STATICALLY)
    foreach(tool spv-opt spv-translate)
      target_link_options(${tool} PRIVATE -static -Wl,--gc-sections)
    endforeach()
  endif()
endif()

add_executable(spv-run spv-run.c)
target_link_libraries(spv-run PRIVATE spvcheck)

add_executable(spv-prove spv-prove.c)
target_link_libraries(spv-prove PRIVATE spvtool)

add_library(spvoracles STATIC common/foreign.c common/oracles.c)
target_link_libraries(spvoracles PUBLIC spvcheck)
add_tool(bisect spvoracles)
add_tool(reduce spvoracles)

add_library(spvusersmain STATIC common/users_main.c)
target_link_libraries(spvusersmain PRIVATE spvtool)
set(merged ${CMAKE_CURRENT_BINARY_DIR}/spvopt-main.o)
merge_libraries(${merged} "spvusersmain;spvapi" "spvmains;spvoracles;spvcheck;spvtool;spvcore")
add_library(spvopt-main STATIC ${merged})
add_library(spvopt::main ALIAS spvopt-main)
set_target_properties(spvopt-main PROPERTIES LINKER_LANGUAGE C EXPORT_NAME main)
target_include_directories(spvopt-main
                           INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/lib/api/include>)
target_link_libraries(spvopt-main PRIVATE ${SPIRV_TOOLS_LIBRARY} stdc++ m pthread)
