gloam_layer(editor editor Qt6::Widgets Qt6::OpenGLWidgets Qt6::Svg)
set_target_properties(gloam_editor PROPERTIES AUTOMOC ON)
target_precompile_headers(gloam_editor PRIVATE <QtWidgets> <functional> <memory> <optional> <ranges> <span> <variant>)
