#include "editor/window/theme.h"

#include "effects/core/files.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>

namespace gloam {

namespace {

/// Qt greys a disabled icon, which leaves a grey one looking enabled.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& pixmap, const QStyleOption*) const override {
        QPixmap result = pixmap;
        if (mode == QIcon::Disabled) {
            QPainter painter(&result);
            painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            painter.fillRect(result.rect(), QColor(0, 0, 0, 80));
        }
        return result;
    }
};

} // namespace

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

    QApplication::setStyle(new Style);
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
