package org.modwright.bsl.check;

import org.modwright.bsl.ast.Expression;

/** One side of an operator. The result of another operator has the whole chain as its syntax. */
record Operand(Value value, Expression syntax) {}
