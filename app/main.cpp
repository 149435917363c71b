#include "app/cli/commands.h"

int main(int argc, char** argv) {
    return static_cast<int>(scalelab::app::runCommandLine(argc, argv));
}
