#pragma once

#include <QCoreApplication>
#include <QLocale>
#include <QString>

namespace gloam {

/// The translation context of code that has no QObject: `Text::tr("Radius")`.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// The shortest digits that read back as the same number, never with an exponent.
inline QString toText(double number) {
    return QString::number(number + 0.0, 'f', QLocale::FloatingPointShortest);
}

} // namespace gloam
