#include "app/cli/command_line.h"
#include "app/ui/application.h"

int main(int argc, char** argv) { return bloomlab::cli::runCommandLine(argc, argv, bloomlab::ui::runWorkbench); }
