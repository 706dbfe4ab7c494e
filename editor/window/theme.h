#pragma once

#include <QIcon>

namespace gloam {

namespace themeColor {
inline constexpr QColor window(0x23, 0x25, 0x2d);
inline constexpr QColor field(0x19, 0x1a, 0x21);
inline constexpr QColor raised(0x31, 0x34, 0x40);
inline constexpr QColor text(0xd5, 0xd8, 0xe2);
inline constexpr QColor dimText(0x8d, 0x92, 0xa5);
inline constexpr QColor selection(0x3b, 0x4f, 0x75);
inline constexpr QColor accent(0xff, 0xc1, 0x5e);
} // namespace themeColor

/// To the whole application.
void applyTheme();

/// One of resources/icons.
QIcon themeIcon(const QString& name);

} // namespace gloam
