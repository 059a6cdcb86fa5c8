#pragma once
// The flags, shared by the console program and the wizard.

#include "catalog/catalog.h"
#include "model/request.h"

#include <QCommandLineParser>

namespace ts {

struct Option {
    QString name;
    QString value; ///< its placeholder; empty for a switch
    Text help;
};

QList<Option> commonOptions();
QList<Option> choiceOptions();
/// Those of them that have these names, and those that say where files come from.
QList<Option> choicesNamed(const QStringList& names);
QList<Option> sourceOptions();
Option yesOption();
Option noVerifyOption();
Option envOption();
Option fromOption();

/// Sets the language from --lang or the system, before anything else is parsed.
void chooseLanguage(const QStringList& arguments);
QString describeOptions(const QList<Option>& options);

class Arguments {
public:
    /// Throws a usage Error, also for a word that belongs to no flag, unless the command `takesOperands`.
    Arguments(const QStringList& arguments, const QList<Option>& options, bool takesOperands = false);

    bool has(const QString& name) const { return m_parser.optionNames().contains(name); }
    /// Of a flag that may be repeated. An address comes without its password, which `credentials` keeps.
    QStringList values(const QString& name) const;
    QString value(const QString& name) const { return has(name) ? values(name).last() : QString(); }
    /// Throws a usage Error when the flag is missing.
    QString required(const QString& name) const;
    QStringList operands() const { return m_parser.positionalArguments(); }
    /// A comma-separated value, checked against what it may hold.
    QStringList list(const QString& name, const QStringList& allowed) const;
    /// An http, https or file address.
    QString url(const QString& name) const;
    /// --env, or the default folder.
    QString env() const;
    Request request() const;
    std::shared_ptr<const Catalog> catalog() const;

private:
    bool wantsConda() const;

    QCommandLineParser m_parser;
};

// ---- nvidia_options.cpp
QList<Option> nvidiaOptions();
/// Throws a usage Error.
NvidiaRequest nvidiaRequest(const Arguments& arguments);

// ---- project_options.cpp
QList<Option> projectOptions();
/// Throws a usage Error.
ProjectRequest projectRequest(const Arguments& arguments);
/// Reads a day such as 2023-06-01 or 2023/6/1. Throws a usage Error.
QDate parseDay(const QString& text);

// ---- resume.cpp: the wizard's choices, kept across the restart that a new driver needs.
/// Keeps them, and has the wizard opened with --resume at the next sign-in. False where that cannot be arranged.
/// Passwords are not kept: the resumed wizard has only those in pip's settings and on its own command line.
bool resumeAfterRestart(const Request& request, const QString& catalogFile);
/// In place of --resume, puts the flags that were kept.
QStringList withResumedFlags(QStringList words);

/// The flags that give these choices, but for the driver's.
QStringList flagsFor(const Request& request);

} // namespace ts
