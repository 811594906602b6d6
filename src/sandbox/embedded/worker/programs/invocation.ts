// Where and how a program is started.

export interface Place {
  cwd: string;
  env: Record<string, string>;
}

export interface Invocation extends Place {
  args: string[];
  stdin: string;
}
