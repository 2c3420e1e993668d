file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)

add_library(spvcore STATIC ${sources})
target_include_directories(spvcore PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(spvcore PUBLIC _GNU_SOURCE)
target_link_libraries(spvcore PUBLIC m)
