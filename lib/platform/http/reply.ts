/** A response as plain data, which is far cheaper to make and to send than a `Response`. */
export class Reply {
  constructor(
    readonly status: number,
    readonly headers: Record<string, string>,
    readonly body: string | null,
  ) {}

  static json(body: unknown, status: number, headers: Record<string, string> = {}): Reply {
    const all = { "Content-Type": "application/json", "Cache-Control": "no-store", ...headers };
    return new Reply(status, all, JSON.stringify(body));
  }

  static async of(response: Response): Promise<Reply> {
    return new Reply(response.status, Object.fromEntries(response.headers), await response.text());
  }

  toResponse(): Response {
    return new Response(this.body, { status: this.status, headers: this.headers });
  }
}
