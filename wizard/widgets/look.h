#pragma once

#include <QFont>
#include <QPixmap>

namespace ts::wizard {

/// Each has its own shape, so that none is told by colour alone.
enum class Mark { Good, ToDo, Neutral, Unknown, Warning, Bad, Busy };

QPixmap markPixmap(Mark mark);
QPixmap homePixmap();

/// The colour of the main button and of what a picture points at.
inline constexpr QColor accent(0xc2, 0x44, 0x0f);

enum class Theme { System, Light, Dark };
/// Sets the style for the whole program.
void applyLook(Theme theme = Theme::System);
/// Sets the font that suits the language, for widgets made from now on.
void applyFont();
QFont monospaceFont();

} // namespace ts::wizard
