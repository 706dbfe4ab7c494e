file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} engines/* examples/* icons/* party/* presets/* shaders/* theme/*)
list(TRANSFORM files REPLACE "(.+)" "<file alias=\"\\1\">${CMAKE_CURRENT_SOURCE_DIR}/\\1</file>")
list(JOIN files "\n" entries)
file(CONFIGURE OUTPUT gloam.qrc CONTENT "<RCC><qresource>\n${entries}\n</qresource></RCC>\n")
qt_add_resources(source ${CMAKE_CURRENT_BINARY_DIR}/gloam.qrc)

# An object library, because a linker drops a static one that nothing calls.
add_library(gloam_resources OBJECT ${source})
target_link_libraries(gloam_resources PRIVATE Qt6::Core)
