// What the console and the wizard need beside the engine's runs: their flags and language, the terminal and the
// desktop, and the questions that only read.
#pragma once

#include "bundle/pc_report.h"
#include "bundle/store.h"
#include "bundle/use.h"
#include "doctor/log_text.h"
#include "doctor/rules.h"
#include "engine/engine.h"
#include "engine/report.h"
#include "fetch/fetch.h"
#include "options/options.h"
#include "platform/variables.h"
#include "probe/findings.h"
#include "probe/probe.h"
#include "project/requirements.h"
#include "support/files.h"
#include "support/language.h"
#include "support/licenses.h"
#include "support/log.h"
#include "support/mask.h"
#include "system/facts.h"
#include "system/installers.h"
