#include "wizard/widgets/look.h"

#include "engine/front_end.h"

#include <QApplication>
#include <QFontInfo>
#include <QIcon>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QtMath>

#include <array>

namespace ts::wizard {
namespace {

struct Colours {
    QColor page, card, line, edge, ink, muted, tint, link;
};
const Colours light{0xf5f6f8, 0xffffff, 0xdfe2e7, 0xb9bfc8, 0x1c2026, 0x555c66, 0xfcece4, 0xb23d0c};
const Colours dark{0x1f2124, 0x2a2d31, 0x41454c, 0x666c76, 0xeceef1, 0xaab0b9, 0x4a342b, 0xff9a6b};

QPalette paletteOf(const Colours& colours) {
    QPalette palette(colours.card, colours.page);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.ink);
        palette.setColor(QPalette::Disabled, role, QColor(0x8a9099));
    }
    palette.setColor(QPalette::Base, colours.card);
    palette.setColor(QPalette::ToolTipBase, colours.card);
    palette.setColor(QPalette::AlternateBase, colours.tint);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Link, colours.link);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

/// Fusion, with boxes and dots that can be seen in the dark too.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const bool round = element == PE_IndicatorRadioButton;
        if (!round && element != PE_IndicatorCheckBox && element != PE_IndicatorItemViewItemCheck)
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool on = option->state.testFlag(State_On);
        const QPalette palette = QApplication::palette();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(option->state.testFlag(State_Enabled) ? 1 : 0.4);
        painter->translate(QRectF(option->rect).center());
        painter->setPen(on ? accent : palette.placeholderText().color());
        painter->setBrush(on ? accent : palette.base());
        painter->drawRoundedRect(QRectF(-6.5, -6.5, 13, 13), round ? 6.5 : 3, round ? 6.5 : 3);
        painter->setPen(QPen(Qt::white, round ? 5 : 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (on && round)
            painter->drawPoint(QPointF());
        else if (on)
            painter->drawPolyline(QPolygonF({{-3.5, 0}, {-1, 3}, {3.5, -3}}));
        painter->restore();
    }
};

/// Without these, Windows falls back on a serif or a Japanese font for Chinese.
QStringList chineseFonts() {
    return {"Microsoft YaHei UI", "Noto Sans CJK SC"};
}

QStringList systemFonts() {
    const QFont font = QApplication::font();
    // This old alias of Windows stands for any font at all where Tahoma is missing, even one for formulas.
    if (font.family().startsWith("MS Shell Dlg"))
        return {"Segoe UI", "Tahoma", "DejaVu Sans"};
    // By its real name: after an alias such as "Sans Serif", the Chinese font would draw all text.
    return {QFontInfo(font).family()};
}

constexpr int iconSize = 18;

QPixmap blankIcon() {
    const int scale = qCeil(qApp->devicePixelRatio());
    QPixmap pixmap(iconSize * scale, iconSize * scale);
    pixmap.setDevicePixelRatio(scale);
    pixmap.fill(Qt::transparent);
    return pixmap;
}

} // namespace

QPixmap homePixmap() {
    QPixmap pixmap = blankIcon();
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(accent);
    painter.drawPolygon(
        QPolygonF({{9, 1}, {18, 9}, {15, 9}, {15, 17}, {11, 17}, {11, 11}, {7, 11}, {7, 17}, {3, 17}, {3, 9}, {0, 9}}));
    return pixmap;
}

QPixmap markPixmap(Mark mark) {
    constexpr std::array colours{0x1f8a4c, 0x2a6fd6, 0x8a9099, 0x8a9099, 0xc77700, 0xcf3232, 0x2a6fd6};
    QPixmap pixmap = blankIcon();
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(static_cast<QRgb>(colours.at(static_cast<size_t>(mark)))));
    painter.drawEllipse(0, 0, iconSize, iconSize);
    painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    switch (mark) {
    case Mark::Good:
        painter.drawPolyline(QPolygonF({{5, 9.5}, {8, 12.5}, {13, 6}}));
        break;
    case Mark::ToDo:
        painter.drawLine(5, 9, 13, 9);
        painter.drawPolyline(QPolygonF({{10, 6}, {13, 9}, {10, 12}}));
        break;
    case Mark::Neutral:
        painter.drawLine(5, 9, 13, 9);
        break;
    case Mark::Unknown:
        painter.drawPolyline(QPolygonF({{6.5, 6}, {9, 4}, {11.5, 6.5}, {9, 10}}));
        painter.drawPoint(QPointF(9, 13.5));
        break;
    case Mark::Warning:
        painter.drawLine(QPointF(9, 4.5), QPointF(9, 10));
        painter.drawPoint(QPointF(9, 13.5));
        break;
    case Mark::Bad:
        painter.drawLine(6, 6, 12, 12);
        painter.drawLine(12, 6, 6, 12);
        break;
    case Mark::Busy:
        painter.drawPoints(QPolygonF({{5, 9}, {9, 9}, {13, 9}}));
        break;
    }
    return pixmap;
}

QFont monospaceFont() {
    QFont font = QApplication::font();
    font.setStyleHint(QFont::Monospace);
    font.setFamilies(QStringList{"Consolas", "DejaVu Sans Mono"} + chineseFonts());
    return font;
}

void applyFont() {
    static const QStringList system = systemFonts();
    // Chinese pages take their letters from the Chinese font too, so that all words sit on one line.
    const QStringList families = language::current() == "zh_CN" ? chineseFonts() + system : system + chineseFonts();
    QFont font = QApplication::font();
    if (font.families() == families)
        return;
    font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
    font.setFamilies(families);
    QApplication::setFont(font);
    QApplication::setFont(font, "QAbstractItemView"); // Windows gives lists a font of their own
}

void applyLook(Theme theme) {
    const bool systemIsDark = QApplication::palette().window().color().lightness() < 128 || platform::prefersDark();
    const Colours& colours = theme == Theme::Dark || (theme == Theme::System && systemIsDark) ? dark : light;
    QApplication::setStyle(new Style);
    QApplication::setWindowIcon(QIcon(":/icons/torchsetup.png"));
    QApplication::setPalette(paletteOf(colours));
    applyFont();
    QString sheet = R"(
        #content { background: @page; }
        #steps { background: @card; border: none; border-right: 1px solid @line; padding: 10px 8px; outline: none; }
        #footer { background: @card; border-top: 1px solid @line; }
        #card, #problem { background: @card; border: 1px solid @line; border-radius: 8px; }
        #problem { border-color: #cf3232; }
        #title { font-size: 18pt; font-weight: bold; }
        #headline { font-size: 12pt; font-weight: bold; }
        #strong { font-weight: bold; }
        #heading { color: @muted; font-weight: bold; }
        #lead { color: @muted; }
        QPushButton { background: @card; border: 1px solid @edge; border-radius: 5px; padding: 5px 14px; outline: none; }
        QPushButton:hover, QPushButton:pressed { background: @tint; }
        QPushButton:focus { border: 2px solid @ink; padding: 4px 13px; }
        QPushButton:disabled { border-color: @line; background: @page; }
        QPushButton[tile="true"] { border-radius: 8px; }
        QLineEdit { background: @card; border: 1px solid @edge; border-radius: 5px; padding: 4px 6px; }
        QLineEdit:focus { border: 2px solid @ink; padding: 3px 5px; }
        QLineEdit:disabled { background: @page; border-color: @line; }
        QComboBox { min-height: 28px; }
        #environments::item { padding: 3px 12px 3px 0; }
        QTabWidget::pane { background: @card; border: 1px solid @line; border-radius: 8px; }
        QTabWidget::tab-bar { left: 8px; }
        QTabBar::tab { color: @muted; padding: 6px 14px; border-bottom: 3px solid transparent; }
        QTabBar::tab:selected { color: @ink; border-bottom-color: @accent; }
        QTabBar::tab:hover, QTabBar::tab:selected:focus { background: @tint; }
        QScrollBar { background: transparent; }
        QScrollBar:vertical { width: 12px; }
        QScrollBar:horizontal { height: 12px; }
        QScrollBar::handle { background: @edge; border-radius: 4px; margin: 2px; min-height: 28px; min-width: 8px; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        #showMe { color: @link; border-color: @link; font-weight: bold; }
        #showMe:disabled { color: @edge; border-color: @line; }
        #main { background: @accent; color: white; font-weight: bold; border: 2px solid @accent; padding: 5px 22px; }
        #main:hover { background: #a83a0c; }
        #main:focus { border-color: @ink; }
        #main:disabled { background: @line; border-color: @line; color: @muted; }
        QProgressBar { background: @line; border: none; border-radius: 4px; max-height: 8px; }
        QProgressBar::chunk { background: #d9531e; border-radius: 4px; }
    )";
    const QList<std::pair<QString, QColor>> names{
        {"@page", colours.page}, {"@card", colours.card}, {"@line", colours.line},
        {"@edge", colours.edge}, {"@ink", colours.ink},   {"@muted", colours.muted},
        {"@tint", colours.tint}, {"@link", colours.link}, {"@accent", accent}};
    for (const auto& [name, colour] : names)
        sheet.replace(name, colour.name());
    qApp->setStyleSheet(sheet);
}

} // namespace ts::wizard
