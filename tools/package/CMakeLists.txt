# What `cmake --install` and CPack deliver. Installed files find one another by relative paths, so
# the tree can be moved. docs/installing.md lists it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(data_dir ${CMAKE_INSTALL_DATADIR}/spv-opt)

# The way from one installed folder to another.
function(way_between variable from to)
  get_filename_component(from "${from}" ABSOLUTE BASE_DIR ${CMAKE_INSTALL_PREFIX})
  get_filename_component(to "${to}" ABSOLUTE BASE_DIR ${CMAKE_INSTALL_PREFIX})
  file(RELATIVE_PATH way ${from} ${to})
  set(${variable} ${way} PARENT_SCOPE)
endfunction()

function(install_link folder name target)
  get_filename_component(target_folder ${target} DIRECTORY)
  get_filename_component(target_name ${target} NAME)
  way_between(way ${folder} ${target_folder})
  file(CREATE_LINK ${way}/${target_name} ${CMAKE_CURRENT_BINARY_DIR}/${name} SYMBOLIC)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${folder})
endfunction()

function(install_library name)
  install(TARGETS ${name} EXPORT spvopt INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  way_between(way_to_headers ${CMAKE_INSTALL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_INCLUDEDIR})
  configure_file(${name}.pc.in ${name}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

function(install_cmake_package)
  set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/spvopt)
  install(EXPORT spvopt NAMESPACE spvopt:: FILE spvoptConfig.cmake DESTINATION ${package_dir})
  write_basic_package_version_file(spvoptConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/spvoptConfigVersion.cmake DESTINATION ${package_dir})
endfunction()

# A program writes its own man page and completion, so it must be able to run here.
function(install_program tool)
  install(TARGETS ${tool})
  if(CMAKE_CROSSCOMPILING)
    return()
  endif()
  add_custom_command(OUTPUT ${tool}.1 ${tool}.bash DEPENDS ${tool}
                     COMMAND ${tool} --man-page > ${tool}.1
                     COMMAND ${tool} --bash-completion > ${tool}.bash)
  add_custom_target(${tool}-manual ALL DEPENDS ${tool}.1 ${tool}.bash)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${tool}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${tool}.bash RENAME ${tool}
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endfunction()

function(install_test_support)
  foreach(suffix opt translate)
    install_link(${data_dir}/mlir-compatible mlir-${suffix} ${CMAKE_INSTALL_BINDIR}/spv-${suffix})
  endforeach()
  install(PROGRAMS ${PROJECT_SOURCE_DIR}/utils/update-checks RENAME spv-update-checks TYPE BIN)
  install_link(${data_dir} update-checks ${CMAKE_INSTALL_BINDIR}/spv-update-checks)
  way_between(way_to_programs ${data_dir}/lit ${CMAKE_INSTALL_BINDIR})
  configure_file(spv_opt.cfg.py.in spv_opt.cfg.py @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/spv_opt.cfg.py
                ${PROJECT_SOURCE_DIR}/test/harness/host_tools.py DESTINATION ${data_dir}/lit)
endfunction()

install_library(spvopt)
install_cmake_package()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ TYPE DOC)
# The README is the manual's index, and lies beside its pages there.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md)
file(READ ${PROJECT_SOURCE_DIR}/README.md readme)
string(REPLACE "](docs/" "](" readme "${readme}")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/README.md "${readme}")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE
              ${PROJECT_SOURCE_DIR}/CHANGELOG.md TYPE DOC)
if(SPV_TOOLS)
  get_directory_property(targets DIRECTORY ${PROJECT_SOURCE_DIR}/tools BUILDSYSTEM_TARGETS)
  list(FILTER targets INCLUDE REGEX "^spv-")
  foreach(tool ${targets})
    install_program(${tool})
  endforeach()
  install_library(spvopt-main)
  install_test_support()
endif()

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The spv-opt maintainers")
set(CPACK_PACKAGE_VENDOR "The spv-opt maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Converts MLIR kernels to SPIR-V, without LLVM")
set(CPACK_PACKAGE_DESCRIPTION "Programs and a C library that take the text and the flags of mlir-opt.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, libvulkan1, clang, z3")
include(CPack)
