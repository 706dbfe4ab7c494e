#include "editor/window/theme.h"

#include "effects/core/files.h"

#include <QApplication>
#include <QPalette>

namespace gloam {

void applyTheme() {
    using namespace themeColor;
    QPalette palette(raised, window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, dimText.darker(130));
    }
    palette.setColor(QPalette::Base, field);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, raised);
    palette.setColor(QPalette::PlaceholderText, dimText);
    palette.setColor(QPalette::Highlight, selection);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::Disabled, QPalette::Light, window);

    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    qApp->setStyleSheet(QString::fromUtf8(readFile(":/theme/dark.qss")));
    QApplication::setWindowIcon(themeIcon("gloam"));
}

QIcon themeIcon(const QString& name) {
    static QHash<QString, QIcon> icons;
    QIcon& icon = icons[name];
    if (const QString path = ":/icons/" + name + ".svg"; icon.isNull())
        icon = QIcon(QFile::exists(path) ? path : ":/icons/unknown.svg");
    return icon;
}

} // namespace gloam
