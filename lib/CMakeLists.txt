file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
list(FILTER sources EXCLUDE REGEX "^api/")

# The Vulkan device needs only Khronos's header to build, and loads the library when it is used.
find_path(VULKAN_INCLUDE vulkan/vulkan_core.h HINTS $ENV{VULKAN_SDK}/include)
if(VULKAN_INCLUDE AND SPV_TOOLS)
  set_source_files_properties(run/devices.c PROPERTIES COMPILE_DEFINITIONS SPV_HAS_VULKAN)
  file(GLOB vulkan_sources run/vulkan/*.c)
  set_source_files_properties(${vulkan_sources} PROPERTIES INCLUDE_DIRECTORIES ${VULKAN_INCLUDE})
else()
  list(FILTER sources EXCLUDE REGEX "^run/vulkan/")
  if(SPV_TOOLS)
    message(WARNING "spv-run will have no Vulkan device; for one, install the package libvulkan-dev")
  endif()
endif()

find_program(RE2C re2c)
if(NOT RE2C)
  message(FATAL_ERROR "re2c generates the lexer; install the package re2c")
endif()
add_custom_command(
  OUTPUT lexer.c
  COMMAND ${RE2C} -W -b -i --no-generation-date -o lexer.c ${CMAKE_CURRENT_SOURCE_DIR}/text/lexer.re
  DEPENDS text/lexer.re)

# The files of the trace page, as lists of bytes for debug/trace.c to include.
foreach(name page.html page.js)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS debug/${name})
  file(READ debug/${name} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  file(GENERATE OUTPUT ${name}.inc CONTENT "${bytes}\n")
endforeach()
set_source_files_properties(debug/trace.c PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})

add_library(spvcore STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/lexer.c)
target_include_directories(spvcore PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(spvcore PUBLIC _GNU_SOURCE)
set_source_files_properties(driver/flags.c PROPERTIES COMPILE_DEFINITIONS SPV_VERSION="${PROJECT_VERSION}")
find_package(Threads REQUIRED)
target_link_libraries(spvcore PUBLIC Threads::Threads m ${CMAKE_DL_LIBS})
# The same objects serve the programs and the library, which may end up in a shared one.
set_target_properties(spvcore PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

# The time goes to the core. The many hooks and patterns gain little from -O2, and build far slower.
list(FILTER sources INCLUDE REGEX "^(convert|debug|dialect|driver|patterns|prove|reflect|run|smt|transform)/")
set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)

add_subdirectory(api)
