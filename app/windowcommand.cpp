#include "windowcommand.h"
int stet::windowCommand(int &, char **) { return 0; }
