/** Softmax adds in vector lanes, so whole groups of hidden places leave its sum as it was. */
export const EXTRAS_IN_A_GROUP = 16
